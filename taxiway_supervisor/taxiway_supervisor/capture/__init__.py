"""The seconds round a doubtful moment, kept as a bag."""
