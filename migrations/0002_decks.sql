CREATE TABLE `deck_drafts` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`home` text NOT NULL,
	`guild` text,
	`user_id` text NOT NULL,
	`updated_at` integer NOT NULL,
	`draft` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `decks` (
	`home` text NOT NULL,
	`key` text NOT NULL,
	`guild` text,
	`name` text NOT NULL,
	`owner_id` text NOT NULL,
	`owner_name` text NOT NULL,
	`cards` integer NOT NULL,
	`tokens` integer NOT NULL,
	`link` text,
	`saved_at` integer NOT NULL,
	`format` integer NOT NULL,
	`deck` blob NOT NULL,
	`source` text NOT NULL,
	PRIMARY KEY(`home`, `key`)
);
--> statement-breakpoint
CREATE INDEX `decks_by_guild` ON `decks` (`guild`);