# A node's health. Each node sends one a second, whether or not frames arrive.
std_msgs/Header header

# The node's full name.
string node

# The levels of diagnostic_msgs/DiagnosticStatus.
uint8 OK=0
uint8 WARN=1
uint8 ERROR=2
uint8 level

# What is wrong and what to do about it, in one line; "ok" otherwise.
string message

# Frames since the node started. A frame is dropped when a newer one overtakes it in the queue.
uint64 handled
uint64 dropped
uint64 unreadable

# Messages of any input that were not used, for a bad stamp or bad values. /diagnostics says which.
uint64 skipped

# Frames handled in the last second, and the mean time that each took.
float32 rate_hz
float32 processing_ms
