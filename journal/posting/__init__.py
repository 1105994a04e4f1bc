"""Posting a game session to Discord, through a webhook. It is the only part of Hubris that makes an outside request."""
