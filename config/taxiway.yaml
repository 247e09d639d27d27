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
    map_error_m: 1.5
    map_frame: map
    base_frame: base_link
    calibration: ""
    gnss_offset_m: 3.0
    max_range_m: 45.0
    trust_policy: covariance
    trust_floor: 0.3
    abstain_below: 0.0
    # Unset by default; ROS can't read an empty list.
    # origin: [46.0, -30.0]
    # camera_mount: [2.0, 0.2, 2.5, 0.0, 0.1, 0.0]
    # initial_pose: [46.0, -30.0, 1.57]
