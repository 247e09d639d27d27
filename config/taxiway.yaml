# The defaults. docs/topics-and-parameters.md describes each one.
/**/taxiway_perception:
  ros__parameters:
    model: ""
    backend: openvino
    device: CPU
    precision: auto
    threads: 0
    body_mask: ""
    horizon: 0.0
    trust_method: ""

/**/taxiway_filter:
  ros__parameters:
    map: ""
    airport: ""
    map_error_m: 0.0
    map_shape_error_m: 0.0
    map_frame: map
    publish_tf: true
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

/**/taxiway_supervisor:
  ros__parameters:
    max_speed_m_s: 10.0
    caution_speed_m_s: 2.77
    sigma_limits_m: [0.3, 1.0, 2.0]
    speed_cuts: [0.0, 0.3, 0.6]
    lateral_buffers_m: [1.5, 2.5, 3.5]
    longitudinal_buffers_m: [3.0, 5.0, 7.0]
    least_trust: 0.3
    blind_s: 3.0
    epistemic_limits: [0.3, 0.6]
    vacuity_limits: [0.2, 0.5]
    teleoperation_limits: [0.4, 0.5, 0.7]
    weather_ratio: 1.5
    uniform_spread: 0.3
    hold_margin_m: 1.0
    clearance_s: 120.0
    silence_s: 0.22
    recovery_s: 2.0
    lidar_topics: ""
    lidar_errors: shared
    least_height_m: 0.3
    vehicle_height_m: 6.0
    clearance_factor: 0.68
    capture_folder: ""
    capture_before_s: 5.0
    capture_after_s: 3.0
    capture_every_s: 30.0
    capture_rate_hz: 5.0
    capture_quota_mb: 2000.0
    # own_box_m: [-4.0, 5.0, -1.5, 1.5]
