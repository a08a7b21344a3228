CREATE TRIGGER settings_insert_shows AFTER INSERT ON settings BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER settings_update_shows AFTER UPDATE ON settings BEGIN
  UPDATE content_version SET version = version + 1;
END;
--> statement-breakpoint
CREATE TRIGGER settings_delete_shows AFTER DELETE ON settings BEGIN
  UPDATE content_version SET version = version + 1;
END;
