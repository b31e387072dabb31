mod audits;
mod champions;
mod coding;
mod formats;
mod links;
mod parcels;
mod released;
