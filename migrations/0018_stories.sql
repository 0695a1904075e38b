-- For each kind of story, the last day on which the announcement told one: {"rescue": "2027-03-02"}.
ALTER TABLE announcements ADD COLUMN stories TEXT NOT NULL DEFAULT '{}';
