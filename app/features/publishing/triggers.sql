CREATE TRIGGER scheduled_posts_follow_draft AFTER UPDATE OF article_id ON assignments
WHEN new.article_id IS NOT NULL BEGIN
  UPDATE scheduled_posts SET article_id = new.article_id, assignment_id = NULL WHERE assignment_id = new.id;
END;
--> statement-breakpoint
-- A draft that comes back from the trash must not go out on a date that everyone has forgotten.
CREATE TRIGGER scheduled_posts_drop_trashed AFTER UPDATE OF deleted_at ON articles
WHEN new.deleted_at IS NOT NULL BEGIN
  DELETE FROM scheduled_posts WHERE article_id = new.id AND published_at IS NULL;
END;
