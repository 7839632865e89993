CREATE TABLE `checkpoints` (
	`game` integer NOT NULL,
	`step` integer NOT NULL,
	`key` integer NOT NULL,
	`format` integer NOT NULL,
	`state` blob NOT NULL,
	PRIMARY KEY(`game`, `step`, `key`),
	FOREIGN KEY (`game`) REFERENCES `games`(`id`) ON UPDATE no action ON DELETE cascade
);
