select * from length_volume_effects
