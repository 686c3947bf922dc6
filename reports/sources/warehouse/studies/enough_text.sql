select * from enough_text
