# A request for an operator. It is repeated each second until /taxiway/acknowledge is called with
# its id, and is sent once more when it is acknowledged and when it closes.
std_msgs/Header header
uint32 id

uint8 ADVISORY=1
uint8 PLANNED=2
uint8 IMMEDIATE=3
uint8 urgency

string reason

# Until the nose is at the cause: 0 if it is here, and infinite at rest.
float32 time_to_reach_s

bool acknowledged

# True once the cause has passed, or a more urgent request has replaced this one.
bool closed

# The latest frame with its masks, small. Empty if there has been none.
sensor_msgs/CompressedImage snapshot
