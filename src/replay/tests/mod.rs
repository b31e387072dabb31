mod audits;
mod coding;
mod formats;
mod links;
mod parcels;
mod released;
