"""SpaceCorp: Ventures, solo: three eras against the competition."""
