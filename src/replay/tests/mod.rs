mod audits;
mod parcels;
mod released;
