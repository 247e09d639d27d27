# What the vehicle should do now. Sent after each frame and at least 20 times a second, with the
# node's time.
std_msgs/Header header

# If no other has come this long after receiving it, take it for an emergency.
float32 valid_for_s

# normal; caution (slowly, with wider margins); fallback (a controlled stop, for an operator); or
# emergency (an input has failed).
string mode

# The same from 0 to 3, for plotting.
uint8 NORMAL=0
uint8 CAUTION=1
uint8 FALLBACK=2
uint8 EMERGENCY=3
uint8 level

# It falls to 0 short of a runway hold line or an obstacle, in any mode.
float32 speed_limit_m_s

# The room to keep beside the wing tips, and ahead of the nose.
float32 lateral_buffer_m
float32 longitudinal_buffer_m

# In plain words, the gravest first. Each has a cause, which is a fixed name for programs.
string[] reasons
string[] causes

# Whether /taxiway/clear_to_cross has cleared the next hold line.
bool cleared_to_cross

# The stamp of the last frame that it draws on.
builtin_interfaces/Time frame_stamp
