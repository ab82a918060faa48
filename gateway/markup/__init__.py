"""What the admin pages and the printed reports share: templates, styles, plots and wording."""
