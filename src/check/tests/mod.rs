mod findings;
mod living;
