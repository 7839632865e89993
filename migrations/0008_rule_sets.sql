CREATE TABLE `rule_sets` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`home` text NOT NULL,
	`key` text NOT NULL,
	`guild` text,
	`name` text NOT NULL,
	`summary` text NOT NULL,
	`owner_id` text NOT NULL,
	`owner_name` text NOT NULL,
	`saved_at` integer NOT NULL,
	`file` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `rule_sets_by_name` ON `rule_sets` (`home`,`key`);--> statement-breakpoint
CREATE INDEX `rule_sets_by_guild` ON `rule_sets` (`guild`);