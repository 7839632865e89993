CREATE TABLE `player_decks` (
	`user_id` text NOT NULL,
	`key` text NOT NULL,
	`name` text NOT NULL,
	`cards` integer NOT NULL,
	`link` text,
	`chosen` integer DEFAULT false NOT NULL,
	`saved_at` integer NOT NULL,
	`seen_at` integer NOT NULL,
	`list` text NOT NULL,
	PRIMARY KEY(`user_id`, `key`)
);
--> statement-breakpoint
CREATE INDEX `player_decks_by_time` ON `player_decks` (`seen_at`);