select * from length_volume_density
