CREATE TABLE `ladders` (
	`key` text PRIMARY KEY NOT NULL,
	`ladder` text NOT NULL,
	`found_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `ladders_by_time` ON `ladders` (`found_at`);