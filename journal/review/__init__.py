"""What a campaign adds up to. All of it is worked out from a `Reader`, so it keeps that reader's secrets."""
