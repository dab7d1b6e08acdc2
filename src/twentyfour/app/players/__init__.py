"""The operations of a player: the profile, recovery, the player's file and erasure."""
