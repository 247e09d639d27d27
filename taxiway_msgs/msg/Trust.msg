# How far to believe one frame's masks. Sent for every frame, with that frame's header.
std_msgs/Header header

# Indices into the arrays below. They are also the red, green and blue of /taxiway/masks.
uint8 HOLD_SHORT=0
uint8 CENTERLINE=1
uint8 PAVEMENT=2

# The expected IoU of the masks, from 0 to 1, averaged over the classes whose truth and
# prediction together cover more than 0.01% of the frame.
float32 trust

# The frame's IoU is at least this, as often as the bundle was calibrated for: 90% by default.
float32 lower_bound

# The trust under which the bundle's calibration would abstain.
float32 floor

# Why trust is under the floor or under 0.5: dark, glare, blurred, unfamiliar, ambiguous or
# unreadable. Empty otherwise.
string reason

# Doubt that more training would remove, and doubt that lies in the picture. Both run from 0 to 1:
# the median calibration frame has 0.1, and one in a hundred has over 0.3. epistemic is NaN for a
# trust method that has none.
float32 epistemic
float32 aleatoric

# The expected IoU of each class, should it count in the frame.
float32[3] class_trust

# The band score: of the pixels over 0.05 before calibration, the share under 0.95.
float32[3] band

# The share of the frame with a probability of 0.5 or more.
float32[3] area

Grid grid

# False if the image could not be decoded. Trust is then 0, and no masks are sent.
bool readable

# From receiving the image to having its trust.
float32 processing_ms
