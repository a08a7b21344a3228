CREATE TABLE `ai_spend` (
	`day` text NOT NULL,
	`model` text NOT NULL,
	`calls` integer NOT NULL,
	`input_tokens` integer NOT NULL,
	`output_tokens` integer NOT NULL,
	PRIMARY KEY(`day`, `model`)
);
--> statement-breakpoint
CREATE TABLE `ai_trouble` (
	`service` text PRIMARY KEY NOT NULL,
	`message` text NOT NULL,
	`since` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `analytics_demo` (
	`id` integer PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `article_cves` (
	`article_id` integer NOT NULL,
	`cve_id` text NOT NULL,
	PRIMARY KEY(`article_id`, `cve_id`),
	FOREIGN KEY (`article_id`) REFERENCES `articles`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `article_cves_cve` ON `article_cves` (`cve_id`);--> statement-breakpoint
CREATE TABLE `articles` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`key` text NOT NULL,
	`slug` text NOT NULL,
	`status` text DEFAULT 'draft' NOT NULL,
	`status_before_disabling` text,
	`was_published` integer DEFAULT false NOT NULL,
	`origin` text NOT NULL,
	`author` text NOT NULL,
	`writer_id` integer,
	`category` text NOT NULL,
	`cover_variant` integer NOT NULL,
	`image_id` text,
	`views` integer DEFAULT 0 NOT NULL,
	`clicks` integer DEFAULT 0 NOT NULL,
	`version` integer DEFAULT 1 NOT NULL,
	`created_at` integer NOT NULL,
	`published_at` integer,
	`updated_at` integer NOT NULL,
	`deleted_at` integer,
	`title` text NOT NULL,
	`excerpt` text DEFAULT '' NOT NULL,
	`tags` text DEFAULT '[]' NOT NULL,
	`satirical_take` text,
	`real_world_analysis` text,
	`sources` text DEFAULT '[]' NOT NULL,
	`content` text NOT NULL,
	FOREIGN KEY (`writer_id`) REFERENCES `writers`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`image_id`) REFERENCES `images`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `articles_key_unique` ON `articles` (`key`);--> statement-breakpoint
CREATE UNIQUE INDEX `articles_slug_unique` ON `articles` (`slug`);--> statement-breakpoint
CREATE INDEX `articles_latest` ON `articles` (`status`,`deleted_at`,`published_at`);--> statement-breakpoint
CREATE INDEX `articles_by_category` ON `articles` (`status`,`deleted_at`,`category`,`published_at`);--> statement-breakpoint
CREATE INDEX `articles_by_author` ON `articles` (`status`,`deleted_at`,`author`,`published_at`);--> statement-breakpoint
CREATE INDEX `articles_category` ON `articles` (`category`);--> statement-breakpoint
CREATE INDEX `articles_image` ON `articles` (`image_id`);--> statement-breakpoint
CREATE TABLE `daily_counts` (
	`day` text NOT NULL,
	`article_id` integer NOT NULL,
	`views` integer DEFAULT 0 NOT NULL,
	`clicks` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`day`, `article_id`),
	FOREIGN KEY (`article_id`) REFERENCES `articles`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `daily_counts_article` ON `daily_counts` (`article_id`);--> statement-breakpoint
CREATE TABLE `daily_referrers` (
	`day` text NOT NULL,
	`host` text NOT NULL,
	`views` integer NOT NULL,
	PRIMARY KEY(`day`, `host`)
);
--> statement-breakpoint
CREATE TABLE `images` (
	`id` text PRIMARY KEY NOT NULL,
	`type` text NOT NULL,
	`bytes` blob NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `revisions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`article_id` integer NOT NULL,
	`kind` text NOT NULL,
	`actor` text NOT NULL,
	`created_at` integer NOT NULL,
	`author` text NOT NULL,
	`category` text NOT NULL,
	`cover_variant` integer NOT NULL,
	`image_id` text,
	`title` text NOT NULL,
	`excerpt` text NOT NULL,
	`tags` text NOT NULL,
	`satirical_take` text,
	`real_world_analysis` text,
	`content` text NOT NULL,
	FOREIGN KEY (`article_id`) REFERENCES `articles`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`image_id`) REFERENCES `images`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `revisions_article` ON `revisions` (`article_id`);--> statement-breakpoint
CREATE INDEX `revisions_image` ON `revisions` (`image_id`);--> statement-breakpoint
CREATE TABLE `access_links` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`token_hash` text NOT NULL,
	`purpose` text NOT NULL,
	`email` text,
	`invited_by` integer,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`invited_by`) REFERENCES `admins`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `access_links_tokenHash_unique` ON `access_links` (`token_hash`);--> statement-breakpoint
CREATE TABLE `admins` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`email` text NOT NULL,
	`name` text NOT NULL,
	`password_hash` text NOT NULL,
	`totp_secret` text,
	`totp_step` integer,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `admins_email_unique` ON `admins` (`email`);--> statement-breakpoint
CREATE TABLE `audit_log` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`at` integer NOT NULL,
	`actor` text NOT NULL,
	`action` text NOT NULL,
	`subject` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `recovery_codes` (
	`code_hash` text PRIMARY KEY NOT NULL,
	`admin_id` integer NOT NULL,
	FOREIGN KEY (`admin_id`) REFERENCES `admins`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`token_hash` text NOT NULL,
	`admin_id` integer NOT NULL,
	`user_agent` text NOT NULL,
	`created_at` integer NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`admin_id`) REFERENCES `admins`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sessions_tokenHash_unique` ON `sessions` (`token_hash`);--> statement-breakpoint
CREATE INDEX `sessions_admin` ON `sessions` (`admin_id`);--> statement-breakpoint
CREATE TABLE `hub_listings` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`title` text NOT NULL,
	`description` text DEFAULT '' NOT NULL,
	`url` text,
	`active_count` integer,
	`day` text,
	`is_sample` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE `game_questions` (
	`day` text NOT NULL,
	`position` integer NOT NULL,
	`real` text,
	`article_id` integer,
	PRIMARY KEY(`day`, `position`),
	FOREIGN KEY (`article_id`) REFERENCES `articles`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `game_questions_article` ON `game_questions` (`article_id`);--> statement-breakpoint
CREATE TABLE `deliveries` (
	`id` integer PRIMARY KEY NOT NULL,
	`edition_id` integer NOT NULL,
	`subscriber_id` integer,
	`state` text NOT NULL,
	`attempts` integer NOT NULL,
	`due_at` integer NOT NULL,
	`detail` text,
	FOREIGN KEY (`edition_id`) REFERENCES `editions`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`subscriber_id`) REFERENCES `subscribers`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `deliveries_once` ON `deliveries` (`subscriber_id`,`edition_id`);--> statement-breakpoint
CREATE INDEX `deliveries_progress` ON `deliveries` (`edition_id`,`state`,`due_at`);--> statement-breakpoint
CREATE TABLE `editions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`week` text NOT NULL,
	`status` text NOT NULL,
	`reason` text,
	`article_ids` text DEFAULT '[]' NOT NULL,
	`decided_at` integer NOT NULL,
	`finished_at` integer,
	`tally` text
);
--> statement-breakpoint
CREATE UNIQUE INDEX `editions_week_unique` ON `editions` (`week`);--> statement-breakpoint
CREATE TABLE `erased_addresses` (
	`hash` text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE `relay_trouble` (
	`fingerprint` text PRIMARY KEY NOT NULL,
	`message` text NOT NULL,
	`since` integer NOT NULL,
	`retry_at` integer
);
--> statement-breakpoint
CREATE TABLE `subscribers` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`email` text NOT NULL,
	`status` text NOT NULL,
	`source` text NOT NULL,
	`signed_up_at` integer NOT NULL,
	`confirmed_at` integer,
	`left_at` integer,
	`unsubscribe_token` text NOT NULL,
	`confirmation_hash` text,
	`confirmation_due_at` integer,
	`confirmation_sent_at` integer,
	`confirmation_attempts` integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `subscribers_email_unique` ON `subscribers` (`email`);--> statement-breakpoint
CREATE UNIQUE INDEX `subscribers_unsubscribeToken_unique` ON `subscribers` (`unsubscribe_token`);--> statement-breakpoint
CREATE UNIQUE INDEX `subscribers_confirmationHash_unique` ON `subscribers` (`confirmation_hash`);--> statement-breakpoint
CREATE INDEX `subscribers_status` ON `subscribers` (`status`);--> statement-breakpoint
CREATE INDEX `subscribers_confirmation_due` ON `subscribers` (`confirmation_due_at`);--> statement-breakpoint
CREATE TABLE `assignments` (
	`id` text PRIMARY KEY NOT NULL,
	`batch_id` text NOT NULL,
	`writer_id` integer,
	`article_id` integer,
	`rewrite_of` integer,
	`created_at` integer NOT NULL,
	`written_at` integer,
	`failure` text,
	`is_unattended` integer DEFAULT false NOT NULL,
	`note` text,
	`voice` text NOT NULL,
	`keywords` text NOT NULL,
	`source` text NOT NULL,
	`notebook` text,
	FOREIGN KEY (`writer_id`) REFERENCES `writers`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`article_id`) REFERENCES `articles`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`rewrite_of`) REFERENCES `articles`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `assignments_batch` ON `assignments` (`batch_id`);--> statement-breakpoint
CREATE INDEX `assignments_article` ON `assignments` (`article_id`);--> statement-breakpoint
CREATE INDEX `assignments_rewrite` ON `assignments` (`rewrite_of`);--> statement-breakpoint
CREATE INDEX `assignments_open` ON `assignments` (`written_at`,`created_at`);--> statement-breakpoint
CREATE TABLE `reports` (
	`article_id` integer PRIMARY KEY NOT NULL,
	`held` integer NOT NULL,
	`provider` text,
	`model` text,
	`tokens` integer NOT NULL,
	`room_headline` text NOT NULL,
	`runners_up` text NOT NULL,
	`findings` text NOT NULL,
	`voice` text NOT NULL,
	`keywords` text NOT NULL,
	FOREIGN KEY (`article_id`) REFERENCES `articles`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `reports_held` ON `reports` (`held`);--> statement-breakpoint
CREATE TABLE `autopilot_decisions` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`source_key` text NOT NULL,
	`is_chosen` integer NOT NULL,
	`is_urgent` integer NOT NULL,
	`category` text NOT NULL,
	`writer_id` integer,
	`assignment_id` text,
	`decided_at` integer NOT NULL,
	`title` text NOT NULL,
	`outlet` text,
	`reason` text NOT NULL,
	FOREIGN KEY (`writer_id`) REFERENCES `writers`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`assignment_id`) REFERENCES `assignments`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `autopilot_decisions_sourceKey_unique` ON `autopilot_decisions` (`source_key`);--> statement-breakpoint
CREATE INDEX `autopilot_decisions_latest` ON `autopilot_decisions` (`is_chosen`,`decided_at`);--> statement-breakpoint
CREATE INDEX `autopilot_decisions_assignment` ON `autopilot_decisions` (`assignment_id`);--> statement-breakpoint
CREATE TABLE `last_plan` (
	`id` integer PRIMARY KEY NOT NULL,
	`token` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `scheduled_posts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`assignment_id` text,
	`article_id` integer,
	`writer_id` integer,
	`bypasses` integer DEFAULT false NOT NULL,
	`by_autopilot` integer DEFAULT false NOT NULL,
	`scheduled_for` integer NOT NULL,
	`published_at` integer,
	FOREIGN KEY (`assignment_id`) REFERENCES `assignments`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`article_id`) REFERENCES `articles`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`writer_id`) REFERENCES `writers`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE UNIQUE INDEX `scheduled_posts_assignmentId_unique` ON `scheduled_posts` (`assignment_id`);--> statement-breakpoint
CREATE UNIQUE INDEX `scheduled_posts_articleId_unique` ON `scheduled_posts` (`article_id`);--> statement-breakpoint
CREATE INDEX `scheduled_posts_due` ON `scheduled_posts` (`published_at`,`scheduled_for`);--> statement-breakpoint
CREATE TABLE `reality_checks` (
	`article_key` text PRIMARY KEY NOT NULL,
	`origin` text NOT NULL,
	`sticker_candidate` integer NOT NULL,
	`sticker_tags` text NOT NULL,
	`playbook` text,
	`provider` text,
	`model` text,
	`summary` text,
	`analysis` text,
	FOREIGN KEY (`article_key`) REFERENCES `articles`(`key`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `reality_checks_stickers` ON `reality_checks` (`sticker_candidate`);--> statement-breakpoint
CREATE TABLE `connections` (
	`id` text PRIMARY KEY NOT NULL,
	`sealed` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `settings` (
	`key` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `social_accounts` (
	`platform` text PRIMARY KEY NOT NULL,
	`problem` text,
	`throttled_until` integer,
	`length_limit` integer,
	`session` text
);
--> statement-breakpoint
CREATE TABLE `social_drafts` (
	`article_id` integer NOT NULL,
	`platform` text NOT NULL,
	`content` text NOT NULL,
	PRIMARY KEY(`article_id`, `platform`),
	FOREIGN KEY (`article_id`) REFERENCES `articles`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `social_posts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`key` text NOT NULL,
	`article_id` integer NOT NULL,
	`platform` text NOT NULL,
	`writer_handle` text NOT NULL,
	`status` text DEFAULT 'pending' NOT NULL,
	`content` text DEFAULT '' NOT NULL,
	`hashtags` text DEFAULT '[]' NOT NULL,
	`is_automatic` integer NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`doubt_since` integer,
	`url` text,
	`error` text,
	`created_at` integer NOT NULL,
	`sent_at` integer,
	FOREIGN KEY (`article_id`) REFERENCES `articles`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `social_posts_key_unique` ON `social_posts` (`key`);--> statement-breakpoint
CREATE INDEX `social_posts_article` ON `social_posts` (`article_id`,`platform`);--> statement-breakpoint
CREATE INDEX `social_posts_sent` ON `social_posts` (`platform`,`sent_at`);--> statement-breakpoint
CREATE INDEX `social_posts_status` ON `social_posts` (`status`);--> statement-breakpoint
CREATE TABLE `cve_services` (
	`name` text PRIMARY KEY NOT NULL,
	`checked_at` integer,
	`succeeded_at` integer,
	`failing_since` integer,
	`last_error` text,
	`retry_at` integer,
	`cursor` integer,
	`window_start` integer,
	`window_end` integer,
	`window_total` integer DEFAULT 0 NOT NULL,
	`start_index` integer DEFAULT 0 NOT NULL,
	`etag` text,
	`last_modified` text,
	`lease_holder` text,
	`lease_until` integer
);
--> statement-breakpoint
CREATE TABLE `cves` (
	`serial` integer PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`severity` real,
	`cvss_version` text,
	`scorer` text,
	`vendor` text,
	`product` text,
	`cwes` text DEFAULT '[]' NOT NULL,
	`rejected` integer DEFAULT false NOT NULL,
	`known_exploited` integer DEFAULT false NOT NULL,
	`exploited_at` integer,
	`ransomware_use` integer DEFAULT false NOT NULL,
	`epss` real,
	`epss_percentile` real,
	`epss_checked_at` integer,
	`published` integer NOT NULL,
	`last_modified` integer,
	`processed` integer DEFAULT false NOT NULL,
	`is_starter` integer DEFAULT false NOT NULL,
	`learnt_at` integer NOT NULL,
	`is_baseline` integer DEFAULT false NOT NULL,
	`exploitation_learnt_at` integer,
	`is_exploitation_baseline` integer DEFAULT false NOT NULL,
	`name` text,
	`required_action` text,
	`description` text NOT NULL,
	`references` text DEFAULT '[]' NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `cves_id_unique` ON `cves` (`id`);--> statement-breakpoint
CREATE INDEX `cves_newest` ON `cves` (`published`);--> statement-breakpoint
CREATE INDEX `cves_unused` ON `cves` (`processed`,`rejected`,`published`);--> statement-breakpoint
CREATE INDEX `cves_exploited` ON `cves` (`known_exploited`,`exploited_at`,`published`,`rejected`);--> statement-breakpoint
CREATE INDEX `cves_newly_exploited` ON `cves` (`exploitation_learnt_at`);--> statement-breakpoint
CREATE INDEX `cves_by_epss_check` ON `cves` (`epss_checked_at`);--> statement-breakpoint
CREATE TABLE `feeds` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`url` text NOT NULL,
	`site_url` text,
	`needs_name` integer DEFAULT false NOT NULL,
	`is_paused` integer DEFAULT false NOT NULL,
	`from_environment` integer DEFAULT false NOT NULL,
	`etag` text,
	`last_modified` text,
	`checked_at` integer,
	`succeeded_at` integer,
	`failing_since` integer,
	`last_error` text,
	`retry_at` integer,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `feeds_url_unique` ON `feeds` (`url`);--> statement-breakpoint
CREATE TABLE `headlines` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`feed_id` integer,
	`title` text NOT NULL,
	`description` text DEFAULT '' NOT NULL,
	`url` text,
	`source` text NOT NULL,
	`category` text NOT NULL,
	`impact` text NOT NULL,
	`cve_ids` text DEFAULT '[]' NOT NULL,
	`processed` integer DEFAULT false NOT NULL,
	`is_starter` integer DEFAULT false NOT NULL,
	`is_baseline` integer DEFAULT false NOT NULL,
	`is_dated` integer DEFAULT true NOT NULL,
	`published_at` integer NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`feed_id`) REFERENCES `feeds`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `headlines_newest` ON `headlines` (`published_at`);--> statement-breakpoint
CREATE INDEX `headlines_unused` ON `headlines` (`processed`,`published_at`);--> statement-breakpoint
CREATE INDEX `headlines_by_source` ON `headlines` (`source`,`processed`,`published_at`);--> statement-breakpoint
CREATE INDEX `headlines_by_category` ON `headlines` (`category`,`processed`,`published_at`);--> statement-breakpoint
CREATE INDEX `headlines_by_feed` ON `headlines` (`feed_id`);--> statement-breakpoint
CREATE TABLE `seen_items` (
	`fingerprint` text PRIMARY KEY NOT NULL,
	`feed_id` integer,
	`seen_at` integer NOT NULL,
	FOREIGN KEY (`feed_id`) REFERENCES `feeds`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `seen_items_by_feed` ON `seen_items` (`feed_id`,`seen_at`);--> statement-breakpoint
CREATE TABLE `partnerships` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`state` text DEFAULT 'new' NOT NULL,
	`sponsor_id` integer,
	`received_at` integer NOT NULL,
	`company` text NOT NULL,
	`email` text NOT NULL,
	`ad_type` text NOT NULL,
	`message` text NOT NULL,
	FOREIGN KEY (`sponsor_id`) REFERENCES `sponsors`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `partnerships_by_state` ON `partnerships` (`state`);--> statement-breakpoint
CREATE INDEX `partnerships_by_email` ON `partnerships` (`email`);--> statement-breakpoint
CREATE TABLE `campaign_counts` (
	`day` text NOT NULL,
	`campaign_id` integer NOT NULL,
	`impressions` integer DEFAULT 0 NOT NULL,
	`clicks` integer DEFAULT 0 NOT NULL,
	PRIMARY KEY(`day`, `campaign_id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `campaign_counts_campaign` ON `campaign_counts` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `campaigns` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`sponsor_id` integer NOT NULL,
	`headline` text NOT NULL,
	`body` text DEFAULT '' NOT NULL,
	`image_id` text,
	`link` text NOT NULL,
	`first_day` text NOT NULL,
	`last_day` text NOT NULL,
	`price_cents` integer NOT NULL,
	`is_paused` integer DEFAULT false NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`sponsor_id`) REFERENCES `sponsors`(`id`) ON UPDATE no action ON DELETE restrict,
	FOREIGN KEY (`image_id`) REFERENCES `images`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `campaigns_sponsor` ON `campaigns` (`sponsor_id`);--> statement-breakpoint
CREATE INDEX `campaigns_first_day` ON `campaigns` (`first_day`);--> statement-breakpoint
CREATE INDEX `campaigns_last_day` ON `campaigns` (`last_day`);--> statement-breakpoint
CREATE INDEX `campaigns_image` ON `campaigns` (`image_id`);--> statement-breakpoint
CREATE TABLE `ledger_entries` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`day` text NOT NULL,
	`kind` text NOT NULL,
	`source` text NOT NULL,
	`note` text DEFAULT '' NOT NULL,
	`cents` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `ledger_entries_day` ON `ledger_entries` (`day`);--> statement-breakpoint
CREATE TABLE `sponsors` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`name_key` text NOT NULL,
	`email` text,
	`notes` text DEFAULT '' NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `sponsors_nameKey_unique` ON `sponsors` (`name_key`);--> statement-breakpoint
CREATE TABLE `writers` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`name` text NOT NULL,
	`personality` text NOT NULL,
	`description` text NOT NULL,
	`posts_per_day` integer DEFAULT 3 NOT NULL,
	`posts_per_week` integer DEFAULT 5 NOT NULL,
	`humor_level` integer DEFAULT 7 NOT NULL,
	`edginess_level` integer DEFAULT 5 NOT NULL,
	`is_active` integer DEFAULT true NOT NULL,
	`handle` text DEFAULT '' NOT NULL,
	`bio` text DEFAULT '' NOT NULL,
	`posting_style` text DEFAULT '' NOT NULL,
	`hashtags` text DEFAULT '[]' NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `writers_name_unique` ON `writers` (`name`);--> statement-breakpoint
CREATE TABLE `content_version` (
	`id` integer PRIMARY KEY NOT NULL,
	`version` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `milestones` (
	`name` text PRIMARY KEY NOT NULL,
	`reached_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `jobs` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`kind` text NOT NULL,
	`key` text,
	`label` text NOT NULL,
	`payload` text NOT NULL,
	`state` text DEFAULT 'pending' NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`run_at` integer NOT NULL,
	`lease` text,
	`last_error` text,
	`created_at` integer NOT NULL,
	`finished_at` integer
);
--> statement-breakpoint
CREATE UNIQUE INDEX `jobs_key_unique` ON `jobs` (`key`);--> statement-breakpoint
CREATE INDEX `jobs_due` ON `jobs` (`state`,`run_at`);