cmake_minimum_required(VERSION 3.20)
project(taxiway_msgs)

find_package(ament_cmake REQUIRED)
find_package(rosidl_default_generators REQUIRED)
find_package(std_msgs REQUIRED)

rosidl_generate_interfaces(${PROJECT_NAME}
  msg/Biases.msg
  msg/HoldShort.msg
  msg/Innovation.msg
  msg/Integrity.msg
  msg/Lane.msg
  msg/Status.msg
  msg/Trust.msg
  DEPENDENCIES std_msgs
)

ament_export_dependencies(rosidl_default_runtime)
ament_package()
