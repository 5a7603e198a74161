package network

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"

	"rensa/logic"
)

// application names this protocol in the TLS handshake.
const application = "rensa"

var errOtherHost = logic.Errorf("invite.out_of_date",
	"the invite is out of date: ask the host for the one that their screen shows now")

func keyHash(certificate []byte) token {
	sum := sha256.Sum256(certificate)
	return token(sum[:])
}

// hostTLS makes a throwaway key for one listener. It also returns the hash by which an invite names that key.
func hostTLS() (config *tls.Config, key token, err error) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, key, err
	}

	var blank x509.Certificate
	certificate, err := x509.CreateCertificate(rand.Reader, &blank, &blank, public, private)
	if err != nil {
		return nil, key, err
	}

	config = &tls.Config{
		MinVersion:             tls.VersionTLS13,
		NextProtos:             []string{application},
		SessionTicketsDisabled: true,
		Certificates:           []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: private}},
	}
	return config, keyHash(certificate), nil
}

// guestTLS accepts only the key that an invite names. With a zero key the link is still encrypted,
// but nothing proves who the host is.
func guestTLS(key token) *tls.Config {
	return &tls.Config{
		MinVersion: tls.VersionTLS13,
		NextProtos: []string{application},
		ServerName: application,
		// The usual check of certificates is skipped, because no authority has signed the host's throwaway key.
		InsecureSkipVerify: true,
		VerifyConnection: func(state tls.ConnectionState) error {
			if !key.isZero() && keyHash(state.PeerCertificates[0].Raw) != key {
				return errOtherHost
			}
			return nil
		},
	}
}
