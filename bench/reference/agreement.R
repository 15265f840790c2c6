# Writes src/analyses/agreement/coefficients.reference.json from the R package irr.
# Run from the project's root.
suppressMessages(library(irr))
set.seed(1)

ratings <- function(cases, raters, shares, slips, missing = 0) {
  truth <- sample(seq_along(shares), cases, TRUE, shares)
  answers <- replicate(raters, ifelse(runif(cases) < slips, sample(seq_along(shares), cases, TRUE), truth))
  answers[, -(1:2)][runif(cases * (raters - 2)) < missing] <- NA
  answers
}

answer <- function(answers) {
  list(
    answers = ifelse(is.na(answers), 0, answers) - 1,
    classes = max(answers, na.rm = TRUE),
    cohen = kappa2(answers[, 1:2])$value,
    # irr's Fleiss drops incomplete cases, and its alpha misweighs complete tables of three raters or more.
    fleiss = if (anyNA(answers)) NA else kappam.fleiss(answers)$value,
    alpha = if (anyNA(answers) || ncol(answers) == 2) kripp.alpha(t(answers))$value else NA
  )
}

tables <- list(
  ratings(50, 2, c(84, 38, 40, 87, 32, 27), 0.3),
  ratings(60, 2, c(36, 272), 0.2),
  ratings(40, 4, c(1, 2, 3), 0.3),
  ratings(40, 4, c(1, 2, 3), 0.3, missing = 0.4)
)
jsonlite::write_json(lapply(tables, answer), "src/analyses/agreement/coefficients.reference.json",
  auto_unbox = TRUE, digits = 12, na = "null"
)
