CREATE TABLE `calendar` (
	`id` integer PRIMARY KEY NOT NULL,
	`idle_from` integer NOT NULL,
	`swept_at` integer NOT NULL,
	`held_until` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `erasures` (
	`user_id` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`progress` text NOT NULL
);
