select * from report_findings
