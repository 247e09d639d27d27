# The shipped model, adapted to a few dozen labelled frames.
from_bundle: shipped
steps: 600
learning_rate: 0.001
weight_decay: 0
settle_from: 0
rehearsal: 0.4
validations: 6
head_views: 2400
