CREATE TRIGGER hub_listings_insert_shows AFTER INSERT ON hub_listings BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER hub_listings_update_shows AFTER UPDATE ON hub_listings BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER hub_listings_delete_shows AFTER DELETE ON hub_listings BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
INSERT INTO hub_listings (kind, title, description, active_count, day, is_sample) VALUES
  ('forum', 'Incident Response', 'What happened, what you did, and what you told the board.', 12, NULL, true),
  ('forum', 'Vulnerability Management', 'Which of the four thousand criticals to patch first.', 8, NULL, true),
  ('forum', 'Security Careers', 'Entry-level roles, ten years of experience required.', 15, NULL, true),
  ('ama', 'The First Hour of a Ransomware Incident', 'With an incident responder.', NULL, date('now', '+14 days'), true),
  ('ama', 'Moving a Whole Company to Passkeys', 'With an identity engineer.', NULL, date('now', '+28 days'), true);
