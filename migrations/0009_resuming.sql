ALTER TABLE `games` ADD `behind` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX `first_steps_by_user` ON `steps` (`user_id`) WHERE step = 1;