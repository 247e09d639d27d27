# The defaults. docs/topics-and-parameters.md describes each one.
/**/taxiway_perception:
  ros__parameters:
    model: ""
    backend: openvino
    device: CPU
    threads: 0
    body_mask: ""
    trust_method: ""

/**/taxiway_filter:
  ros__parameters:
    map: ""
    airport: ""
    map_error_m: 0.0
    map_shape_error_m: 0.0
    map_frame: map
    base_frame: base_link
    calibration: ""
    gnss_offset_m: 3.0
    yaw_rate_source: odometry
    max_range_m: 45.0
    trust_policy: covariance
    trust_floor: 0.3
    abstain_below: 0.0
    nominal_trust: 0.85
    trust_per_doubling: 0.18
    lateral_alert_limit_m: 1.0
    longitudinal_alert_limit_m: 25.0
    front_overhang_m: 5.0
    wingspan_m: 12.0
    braking_m_s2: 1.5
    reaction_s: 1.5
    # Unset by default; ROS can't read an empty list.
    # origin: [46.0, -30.0]
    # camera_mount: [2.0, 0.2, 2.5, 0.0, 0.1, 0.0]
    # initial_pose: [46.0, -30.0, 1.57]
