<?xml version="1.0"?>
<package format="3">
  <name>taxiway_bringup</name>
  <version>0.1.0</version>
  <description>Launch files and configuration of Taxiway.</description>
  <maintainer email="maintainers@taxiway.invalid">The Taxiway project</maintainer>
  <license>Apache-2.0</license>

  <buildtool_depend>ament_cmake</buildtool_depend>
  <exec_depend>ament_index_python</exec_depend>
  <exec_depend>launch</exec_depend>
  <exec_depend>launch_ros</exec_depend>
  <exec_depend>ros2bag</exec_depend>
  <exec_depend>rqt_plot</exec_depend>
  <exec_depend>rviz2</exec_depend>
  <exec_depend>taxiway_filter</exec_depend>
  <exec_depend>taxiway_perception</exec_depend>
  <exec_depend>taxiway_supervisor</exec_depend>

  <export>
    <build_type>ament_cmake</build_type>
  </export>
</package>
