"""Update risks, channels and graphs."""
