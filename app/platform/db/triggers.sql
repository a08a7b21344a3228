INSERT INTO content_version (id, version) VALUES (1, 1);
