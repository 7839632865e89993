CREATE TABLE `boards` (
	`channel` text PRIMARY KEY NOT NULL,
	`message` text,
	`game` integer NOT NULL
);
