CREATE TABLE `departures` (
	`guild` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE `games` ADD `save` text DEFAULT 'kept' NOT NULL;--> statement-breakpoint
CREATE INDEX `games_by_save` ON `games` (`save`,`ended_at`);