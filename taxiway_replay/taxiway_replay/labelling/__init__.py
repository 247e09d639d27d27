"""From captures to frames with draft masks, for a labelling tool."""
