select * from tuned_rules
