mod findings;
mod generated;
mod living;
