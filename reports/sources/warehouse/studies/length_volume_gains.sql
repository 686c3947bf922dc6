select * from length_volume_gains
