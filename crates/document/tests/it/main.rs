mod checking;
mod exporting;
mod samples;
