<?xml version="1.0"?>
<package format="3">
  <name>taxiway_filter</name>
  <version>0.1.0</version>
  <description>A UKF/PCA filter that matches masks to an airport map.</description>
  <maintainer email="maintainers@taxiway.invalid">The Taxiway project</maintainer>
  <license>Apache-2.0</license>

  <exec_depend>geometry_msgs</exec_depend>
  <exec_depend>nav_msgs</exec_depend>
  <exec_depend>python3-numpy</exec_depend>
  <exec_depend>python3-opencv</exec_depend>
  <exec_depend>python3-pyproj</exec_depend>
  <exec_depend>python3-scipy</exec_depend>
  <exec_depend>python3-shapely</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <exec_depend>sensor_msgs</exec_depend>
  <exec_depend>std_msgs</exec_depend>
  <exec_depend>taxiway_core</exec_depend>
  <exec_depend>taxiway_msgs</exec_depend>
  <exec_depend>tf2_msgs</exec_depend>

  <export>
    <build_type>ament_python</build_type>
  </export>
</package>
