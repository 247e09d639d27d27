<?xml version="1.0"?>
<package format="3">
  <name>taxiway_core</name>
  <version>0.1.0</version>
  <description>Classes, parameters and node plumbing that Taxiway's packages share.</description>
  <maintainer email="maintainers@taxiway.invalid">The Taxiway project</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>diagnostic_msgs</exec_depend>
  <exec_depend>python3-numpy</exec_depend>
  <exec_depend>python3-ruamel.yaml</exec_depend>
  <exec_depend>rcl_interfaces</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>sensor_msgs</exec_depend>
  <exec_depend>taxiway_msgs</exec_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
