{{ select_build_status() }}
