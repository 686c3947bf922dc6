select * from word_rules
