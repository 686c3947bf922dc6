select * from clause_rules
