# Those of one LiDAR cycle, the closest to the swept path first. The header is that of the frame
# whose path they were measured against.
std_msgs/Header header
Obstacle[] obstacles
