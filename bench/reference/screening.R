# Reads lines of outcome and risk. Prints the integrated calibration index under loess's exact and default
# surfaces, and the exact fit at the least and the greatest risk. screening.py runs it.
cases <- read.table(file("stdin"), col.names = c("event", "risk"))
direct <- fitted(loess(event ~ risk, cases, surface = "direct"))
interpolated <- fitted(loess(event ~ risk, cases))
index <- function(fits) mean(abs(fits - cases$risk))
cat(index(direct), index(interpolated), direct[which.min(cases$risk)], direct[which.max(cases$risk)])
