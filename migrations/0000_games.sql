CREATE TABLE `games` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`channel` text NOT NULL,
	`guild` text,
	`status` text NOT NULL,
	`rules` text NOT NULL,
	`deck` text NOT NULL,
	`difficulty` text DEFAULT 'normal' NOT NULL,
	`players` integer NOT NULL,
	`head` integer DEFAULT 0 NOT NULL,
	`log_from` integer DEFAULT 1 NOT NULL,
	`created_at` integer NOT NULL,
	`started_at` integer,
	`updated_at` integer NOT NULL,
	`ended_at` integer
);
--> statement-breakpoint
CREATE INDEX `games_by_channel` ON `games` (`channel`,`id`);--> statement-breakpoint
CREATE INDEX `games_by_guild` ON `games` (`guild`);--> statement-breakpoint
CREATE TABLE `interactions` (
	`id` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `interactions_by_time` ON `interactions` (`at`);--> statement-breakpoint
CREATE TABLE `panels` (
	`channel` text PRIMARY KEY NOT NULL,
	`message` text NOT NULL,
	`game` integer NOT NULL,
	`step` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `setups` (
	`game` integer PRIMARY KEY NOT NULL,
	`format` integer NOT NULL,
	`setup` blob NOT NULL,
	FOREIGN KEY (`game`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `steps` (
	`game` integer NOT NULL,
	`step` integer NOT NULL,
	`user_id` text NOT NULL,
	`user_name` text NOT NULL,
	`at` integer NOT NULL,
	`position` integer NOT NULL,
	`parent` integer,
	`format` integer NOT NULL,
	`deed` blob NOT NULL,
	`snapshot` blob NOT NULL,
	PRIMARY KEY(`game`, `step`),
	FOREIGN KEY (`game`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
